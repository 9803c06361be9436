# Finds nauty, and links it to `pursuit` if its header and its library prove to be of one build.
#
# The static library is preferred, since Debian's shared one loads a library under the GPL. It can go into a
# shared library or the Python module only if it is position-independent: conda-forge's is, and Debian's is not.
find_library(PURSUIT_NAUTY_LIBRARY NAMES libnauty.a nauty)
find_path(PURSUIT_NAUTY_INCLUDE_DIR nausparse.h PATH_SUFFIXES nauty)
find_path(PURSUIT_NAUTY_CONFIG_DIR nauty.h PATH_SUFFIXES nauty)
if(NOT PURSUIT_NAUTY_LIBRARY OR NOT PURSUIT_NAUTY_INCLUDE_DIR OR NOT PURSUIT_NAUTY_CONFIG_DIR)
    message(STATUS "nauty was not found, so pursuit will not use symmetry")
    return()
endif()

# The folder above lib/ or include/, or else the one that holds the file, as in nauty's own source tree.
function(pursuit_prefix_of result folder)
    file(REAL_PATH ${folder} folder)
    string(REGEX REPLACE "^(.*)/(lib|lib32|lib64|include)(/.*)?$" "\\1" prefix ${folder})
    set(${result} "${prefix}" PARENT_SCOPE)
endfunction()

cmake_path(GET PURSUIT_NAUTY_LIBRARY PARENT_PATH library_dir)
pursuit_prefix_of(nauty_prefix ${library_dir})
pursuit_prefix_of(config_prefix ${PURSUIT_NAUTY_CONFIG_DIR})
pursuit_prefix_of(header_prefix ${PURSUIT_NAUTY_INCLUDE_DIR})
set(probe ${CMAKE_CURRENT_BINARY_DIR}/nauty_probe ${CMAKE_CURRENT_LIST_DIR}/nauty_probe.cpp
          CMAKE_FLAGS "-DINCLUDE_DIRECTORIES=${PURSUIT_NAUTY_INCLUDE_DIR}\;${PURSUIT_NAUTY_CONFIG_DIR}"
          COMPILE_DEFINITIONS -fPIC LINK_LIBRARIES ${PURSUIT_NAUTY_LIBRARY})
set(probe_status 0)
if(NOT CMAKE_CROSSCOMPILING)
    try_run(probe_status probe_built ${probe})
endif()
if(NOT nauty_prefix STREQUAL header_prefix OR NOT nauty_prefix STREQUAL config_prefix OR NOT probe_status EQUAL 0)
    message(FATAL_ERROR "The headers in ${PURSUIT_NAUTY_INCLUDE_DIR} and ${PURSUIT_NAUTY_CONFIG_DIR} are not those of "
                        "${PURSUIT_NAUTY_LIBRARY}. Name one installation in CMAKE_PREFIX_PATH, or pass "
                        "-DPURSUIT_WITH_NAUTY=OFF.")
endif()

try_compile(fits_a_shared_library ${probe} LINK_OPTIONS -shared)
set(for_shared ${PURSUIT_NAUTY_LIBRARY})
if(NOT fits_a_shared_library)
    find_library(PURSUIT_NAUTY_SHARED_LIBRARY NAMES nauty PATHS ${library_dir} NO_DEFAULT_PATH)
    set(for_shared ${PURSUIT_NAUTY_SHARED_LIBRARY})
endif()
set(nauty_library ${PURSUIT_NAUTY_LIBRARY})
if(BUILD_SHARED_LIBS)
    set(nauty_library ${for_shared})
endif()
set(is_module "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,MODULE_LIBRARY>")
target_link_libraries(pursuit PRIVATE $<IF:${is_module},${for_shared},${nauty_library}>)
target_include_directories(pursuit SYSTEM PRIVATE ${PURSUIT_NAUTY_INCLUDE_DIR} ${PURSUIT_NAUTY_CONFIG_DIR})
target_compile_definitions(pursuit PRIVATE PURSUIT_HAS_NAUTY)

# What embeds nauty carries its licence, as its package gives it. conda keeps that in its cache.
if(SKBUILD AND for_shared MATCHES "\\.a$")
    set(licence_dir pursuit/licenses/nauty)
elseif(PURSUIT_INSTALL AND nauty_library MATCHES "\\.a$")
    include(GNUInstallDirs)
    set(licence_dir ${CMAKE_INSTALL_DOCDIR}/nauty)
else()
    return()
endif()
file(GLOB licence_dirs ${nauty_prefix}/share/doc/*nauty* ${nauty_prefix}/share/licenses/*nauty*)
file(GLOB conda_record ${nauty_prefix}/conda-meta/nauty-*.json)
if(conda_record)
    file(READ ${conda_record} record)
    string(JSON package GET "${record}" extracted_package_dir)
    list(APPEND licence_dirs ${package}/info/licenses)
endif()
find_file(PURSUIT_NAUTY_LICENCE NAMES COPYRIGHT copyright PATHS ${licence_dirs} ${nauty_prefix} NO_DEFAULT_PATH)
if(PURSUIT_NAUTY_LICENCE)
    install(FILES ${PURSUIT_NAUTY_LICENCE} DESTINATION ${licence_dir} RENAME COPYRIGHT)
    install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION ${licence_dir} OPTIONAL)
else()
    message(WARNING "nauty's file COPYRIGHT was not found. Before you pass this build on, name that file in "
                    "PURSUIT_NAUTY_LICENCE.")
endif()
