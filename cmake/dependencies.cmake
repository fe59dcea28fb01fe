# What the public headers need. The installed package includes this file too.
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(xsimd REQUIRED)
# Debian's xsimd links to xtl, for complex numbers, without bringing it.
set_property(TARGET xsimd PROPERTY INTERFACE_LINK_LIBRARIES "")
