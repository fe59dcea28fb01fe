# The built-in estimators: each one's header and type.
locusfit_builtin(estimators
  adjusted.hpp              Adjusted
  geometric.hpp             Geometric
  sampson.hpp               Sampson
  hyper_renormalization.hpp HyperRenormalization
  hyperls.hpp               HyperLS
  algebraic.hpp             Hyper
  algebraic.hpp             Taubin
  algebraic.hpp             Pratt
  algebraic.hpp             Kasa
  algebraic.hpp             Direct
  algebraic.hpp             UnitNorm
)
