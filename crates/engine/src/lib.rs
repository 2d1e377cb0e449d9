//! Search, evaluation and bot levels for every army.
