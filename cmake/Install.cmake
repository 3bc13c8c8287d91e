# What `cmake --install` puts in place, and the Debian package that CPack makes of it.
include(CMakePackageConfigHelpers)

set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/sunaba")
install(TARGETS sunaba_library EXPORT sunaba)
install(EXPORT sunaba FILE sunaba-config.cmake NAMESPACE sunaba:: DESTINATION "${config_dir}")
write_basic_package_version_file(sunaba-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/sunaba-config-version.cmake" DESTINATION "${config_dir}")
install(DIRECTORY include/sunaba "${PROJECT_BINARY_DIR}/generated/sunaba" TYPE INCLUDE)

if(NOT SUNABA_PROGRAM)
    return()
endif()

install(TARGETS sunaba)
# The portable package takes this component, and lays out the program in its own way.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME data)
# As they lie in the source, so that the manual's links and commands work from there.
install(DIRECTORY assets docs examples include shaders DESTINATION "${CMAKE_INSTALL_DATADIR}/sunaba")
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DATADIR}/sunaba")
install(FILES packaging/sunaba.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES packaging/sunaba.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES packaging/sunaba.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Sunaba project" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION
    "Sand that flows back, balls that collide, ropes, soft bodies and cloth,\nin a window, as video, or as a C++ library. It needs OpenGL 4.3.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# No linker sees these: GLFW opens libGL when it runs, and the built-in scenes name the fonts.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri, fonts-inter, fonts-ipafont-gothic")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
include(CPack)
