"""Running the models that `scopegate train spans`, `feature` and `classes` make."""
