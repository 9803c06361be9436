# Installs the headers, the libraries, a CMake package and pkg-config files. None of them names the prefix,
# so it may be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/pursuit)
if(BUILD_SHARED_LIBS)
    set(pursuit_static FALSE)
else()
    set(pursuit_static TRUE)
endif()

# Installs `target`, and describes it in `pc_name`.pc. Static libraries leave the linking of their own
# dependencies to the user: the pkg-config modules STATIC_REQUIRES, and the flags STATIC_LIBS.
function(pursuit_install target pc_name pc_description)
    cmake_parse_arguments(PARSE_ARGV 3 pc "" "" "REQUIRES;STATIC_REQUIRES;STATIC_LIBS")
    install(TARGETS ${target} EXPORT ${target}-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT ${target}-targets NAMESPACE pursuit:: DESTINATION ${package_dir})

    set(pc_libs -l${target})
    if(pursuit_static)
        list(APPEND pc_REQUIRES ${pc_STATIC_REQUIRES})
        list(APPEND pc_libs ${pc_STATIC_LIBS})
    else()
        set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH "${PURSUIT_OWN_FOLDER}")
    endif()
    get_target_property(boost_includes Boost::headers INTERFACE_INCLUDE_DIRECTORIES)
    list(REMOVE_ITEM boost_includes ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
    list(JOIN pc_REQUIRES " " pc_requires)
    list(JOIN pc_libs " " pc_libs)
    set(pc_cflags "\${includedir}" ${boost_includes})
    list(JOIN pc_cflags " -I" pc_cflags)
    string(PREPEND pc_cflags -I)
    file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
    string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})
    file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(cmake/pursuit.pc.in ${pc_name}.pc @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

pursuit_install(pursuit pursuit "${PROJECT_DESCRIPTION}"
                STATIC_REQUIRES fmt libhwy tbb STATIC_LIBS ${nauty_library} -pthread)
if(PURSUIT_BUILD_IO)
    pursuit_install(pursuit_io pursuit-io "Graph files, table files and reports for pursuit"
                    REQUIRES pursuit STATIC_REQUIRES icu-uc libarchive libcgraph pugixml zlib)
endif()
install(DIRECTORY include/pursuit DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

# Written to a folder of their own, where no search of the build tree takes them for an installation.
configure_file(cmake/pursuit-config.cmake.in package/pursuit-config.cmake @ONLY)
# A project that asks for 1.0 still builds, but for the steps in the changelog.
write_basic_package_version_file(package/pursuit-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/package/ DESTINATION ${package_dir})
