# The built-in models: each one's header and type.
locusfit_builtin(models
  circle.hpp     Circle
  ellipse.hpp    Ellipse
  line.hpp       Line
  plane.hpp      Plane
  sphere.hpp     Sphere
  ellipsoid.hpp  Ellipsoid
  circle3d.hpp   Circle3d
  cylinder.hpp   Cylinder
  polynomial.hpp Conic
  polynomial.hpp Cubic
  polynomial.hpp Quartic
  polynomial.hpp Quadric
  polynomial.hpp CubicSurface
  polynomial.hpp QuarticSurface
)
