find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS "[a-z]*_test.cpp" "support/[a-z]*.cpp")
add_executable(sunaba_tests ${test_sources})
target_include_directories(sunaba_tests PRIVATE .)
target_compile_definitions(sunaba_tests PRIVATE
    SUNABA_PROGRAM="$<TARGET_FILE:sunaba>" SUNABA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The tests wait for the GPU, not for their own code, and build much faster unoptimised.
target_compile_options(sunaba_tests PRIVATE -O0)
target_link_libraries(sunaba_tests PRIVATE sunaba_app sunaba_warnings PkgConfig::spng PkgConfig::xxhash GTest::gmock_main)
add_dependencies(sunaba_tests sunaba)
gtest_discover_tests(sunaba_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

add_executable(expand_shaders tools/expand_shaders.cpp)
target_link_libraries(expand_shaders PRIVATE sunaba_engine sunaba_warnings)

# The long statistical runs. scripts/validate builds and runs them.
file(GLOB validation_sources CONFIGURE_DEPENDS "validation/[a-z]*.cpp")
add_executable(sunaba_validation ${validation_sources})
target_include_directories(sunaba_validation PRIVATE .)
target_link_libraries(sunaba_validation PRIVATE sunaba_app sunaba_warnings GTest::gmock_main)
