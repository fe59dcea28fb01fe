#pragma once

/// Robust fits of 2,000 points, half of them astray, and plain fits of as many clean ones.
void add_robust_fits();

/// Batches of small circles, ten million points, and two threads beside one.
void add_large_jobs();
void add_models_beside_ceres();
