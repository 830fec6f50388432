"""Event labels composed from what embeds each event, with the triggers and scopes behind them."""
