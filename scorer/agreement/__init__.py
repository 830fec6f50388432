"""Agreement between annotators, and gold made from their votes."""

from scopegate.scorer.agreement.coefficients import (
    UNMARKED,
    Ballot,
    agreement,
    alpha_without_each,
    cast,
    cohen_kappa,
    fleiss_kappa,
    krippendorff_alpha,
)

__all__ = [
    "UNMARKED",
    "Ballot",
    "agreement",
    "alpha_without_each",
    "cast",
    "cohen_kappa",
    "fleiss_kappa",
    "krippendorff_alpha",
]
