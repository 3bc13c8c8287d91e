# The Python module: the library, with a context of its own.
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 REQUIRED)
pkg_check_modules(egl REQUIRED IMPORTED_TARGET egl)

set(context_sources driver_settings.cpp driver_threads.cpp headless_context.cpp)
list(TRANSFORM context_sources PREPEND "${PROJECT_SOURCE_DIR}/src/platform/")
pybind11_add_module(_native NO_EXTRAS module.cpp conversions.cpp ${context_sources})
target_link_libraries(_native PRIVATE sunaba_api sunaba_warnings PkgConfig::egl)
# It only hands calls on, and builds much faster so.
target_compile_options(_native PRIVATE $<$<CONFIG:Release>:-O1>)
# Another module of the process may have its own fmt or glad.
target_link_options(_native PRIVATE "LINKER:--exclude-libs,ALL")
if(SKBUILD)
    install(TARGETS _native DESTINATION .)
endif()
