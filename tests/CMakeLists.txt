find_package(GTest REQUIRED)
include(GoogleTest)

# All of these wait for the GPU, not for their own code, and build much faster unoptimised.
add_compile_options($<$<CONFIG:Release>:-O0>)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS "[a-z]*_test.cpp" "support/[a-z]*.cpp")
add_executable(sunaba_tests ${test_sources})
target_include_directories(sunaba_tests PRIVATE .)
# Only this file knows the build's paths, so that no test can depend on them and fail when it is packed.
set_source_files_properties(support/places.cpp PROPERTIES
    COMPILE_DEFINITIONS "SUNABA_PROGRAM=\"$<TARGET_FILE:sunaba>\";SUNABA_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";SUNABA_TEST_TOOLS=\"${CMAKE_CURRENT_BINARY_DIR}\"")
target_link_libraries(sunaba_tests PRIVATE sunaba_app sunaba_library sunaba_warnings PkgConfig::rtmidi PkgConfig::spng PkgConfig::xxhash GTest::gmock_main)
sunaba_precompile(sunaba_tests <fstream> <random> <thread> <gmock/gmock.h>)
sunaba_unify(sunaba_tests)
add_dependencies(sunaba_tests sunaba breaking_display)
# The limit only keeps a test from hanging on a program that never ends.
gtest_discover_tests(sunaba_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 900)

# Sunaba as others get it. These build projects of their own, which a sanitized library could not join.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_sources(sunaba PRIVATE support/sanitizer.cpp)
else()
    set(outside "${CMAKE_CURRENT_SOURCE_DIR}/outside")
    add_test(Outside.FindPackage "${outside}/embed" installed "${PROJECT_BINARY_DIR}")
    add_test(Outside.FetchContent "${outside}/embed" fetched "${PROJECT_BINARY_DIR}")
    set_tests_properties(Outside.FetchContent PROPERTIES TIMEOUT 1200 PROCESSORS 2)
    add_test(NAME Outside.TheGameCanBeWon COMMAND xvfb-run --auto-servernum $<TARGET_FILE:game> 360)
    set_tests_properties(Outside.TheGameCanBeWon PROPERTIES PASS_REGULAR_EXPRESSION "(^|\n)0 crates left after [1-9]")
    if(EXISTS /etc/debian_version)
        add_test(Outside.Python "${outside}/python" "${PROJECT_BINARY_DIR}")
        set_tests_properties(Outside.Python PROPERTIES TIMEOUT 1200 PROCESSORS 2)
        add_test(Outside.Package "${outside}/package" "${PROJECT_BINARY_DIR}")
        add_test(Outside.Portable "${outside}/portable" "${PROJECT_BINARY_DIR}")
    endif()
endif()
# The examples have no warnings of their own, and a generated loader is not ours to check.
foreach(example embed game)
    set_source_files_properties(../examples/${example}/main.cpp TARGET_DIRECTORY ${example}
        PROPERTIES COMPILE_OPTIONS "$<TARGET_PROPERTY:sunaba_warnings,INTERFACE_COMPILE_OPTIONS>")
endforeach()

add_library(breaking_display MODULE tools/breaking_display.cpp)
target_link_libraries(breaking_display PRIVATE sunaba_warnings glfw PkgConfig::x11 ${CMAKE_DL_LIBS})

add_executable(expand_shaders tools/expand_shaders.cpp)
target_link_libraries(expand_shaders PRIVATE sunaba_engine sunaba_warnings)

# The long statistical runs. scripts/validate builds and runs them.
file(GLOB validation_sources CONFIGURE_DEPENDS "validation/[a-z]*.cpp")
add_executable(sunaba_validation ${validation_sources})
target_include_directories(sunaba_validation PRIVATE .)
target_link_libraries(sunaba_validation PRIVATE sunaba_app sunaba_warnings GTest::gmock_main)

add_executable(parameter_reference tools/parameter_reference.cpp)
target_link_libraries(parameter_reference PRIVATE sunaba_engine sunaba_warnings)
add_test(NAME Docs.TheParameterReferenceIsCurrent
    COMMAND sh -c "\"$0\" | diff - \"$1\"" $<TARGET_FILE:parameter_reference> "${PROJECT_SOURCE_DIR}/docs/parameters.md")

add_executable(kernel_reference tools/kernel_reference.cpp)
target_link_libraries(kernel_reference PRIVATE sunaba_engine sunaba_warnings)
add_test(NAME Docs.TheTableOfKernelsIsCurrent
    COMMAND sh -c "\"$0\" | diff - \"$1\"" $<TARGET_FILE:kernel_reference> "${PROJECT_SOURCE_DIR}/docs/kernel-table.md")

# Only the fuzz preset can link it. Elsewhere it is compiled, so that it stays in step.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer")
    add_executable(sunaba_fuzz fuzz/fuzz.cpp ../src/app/live/osc_packet.cpp ../src/app/live/tuio.cpp)
    target_link_options(sunaba_fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(sunaba_fuzz OBJECT fuzz/fuzz.cpp)
endif()
target_link_libraries(sunaba_fuzz PRIVATE sunaba_engine sunaba_warnings PkgConfig::lo tomlplusplus::tomlplusplus)
