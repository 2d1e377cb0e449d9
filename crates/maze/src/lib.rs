//! Mazechess: twelve versions, a solver and a generator.
