# The comparison with other engines. bench/compare builds and runs it.
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
find_library(BOX2D_LIBRARY box2d REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)

add_executable(sunaba_peers EXCLUDE_FROM_ALL box2d.cpp bullet.cpp chipmunk.cpp lammps.cpp main.cpp quality.cpp sunaba.cpp)
target_link_libraries(sunaba_peers PRIVATE sunaba_app sunaba_warnings PkgConfig::bullet "${BOX2D_LIBRARY}" "${CHIPMUNK_LIBRARY}")
