# `cpack` builds a .deb of all that is installed, and the target package_source a source archive.
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The pursuit project" CACHE STRING "The maintainer that the .deb names")
set(CPACK_PACKAGE_DESCRIPTION
    "Computes cop numbers, capture times and best play, for single graphs,
families and streams of graphs. Holds the pursuit program, and the headers
and libraries for C++ programs.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
# What the program needs is read from the program. Only those who compile against the library need the rest.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libboost-graph-dev)
if(BUILD_SHARED_LIBS)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
else()
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS
           ", libarchive-dev, libfmt-dev, libgraphviz-dev, libhwy-dev, libicu-dev"
           ", libnauty2-dev, libpugixml-dev, libtbb-dev, zlib1g-dev")
endif()
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "nauty, parallel")

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME pursuit-${PROJECT_VERSION})
# The patterns see whole paths, so they are anchored: the checkout may itself be in a folder called build.
string(REGEX REPLACE "[][+.*?()^$|]" "\\\\\\0" source_pattern "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(build[^/]*|\\.git|\\.cache)(/|$)" "/__pycache__(/|$)")

include(CPack)
