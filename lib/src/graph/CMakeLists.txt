target_sources(pursuit PRIVATE
    automorphisms.cpp board.cpp colouring.cpp corners.cpp domination.cpp eccentricity.cpp elimination.cpp
    girth.cpp graph_invariants.cpp guarded_paths.cpp hitting_set.cpp independence.cpp lanes.cpp
    metric_dimension.cpp patterns.cpp planarity.cpp relation.cpp transitivity.cpp trap_count.cpp treewidth.cpp
    workspace.cpp)
# Highway compiles the first once for every instruction set, and nauty's macros must stay in the second.
set_source_files_properties(lanes.cpp automorphisms.cpp TARGET_DIRECTORY pursuit
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(PURSUIT_WITH_NAUTY)
    if(NOT BUILD_SHARED_LIBS)
        set(static_nauty libnauty.a)
    endif()
    # Debian's shared nauty pulls in a library under the GPL, and its static one cannot go into a shared library.
    find_library(PURSUIT_NAUTY_LIBRARY NAMES ${static_nauty} nauty)
    find_library(PURSUIT_NAUTY_MODULE_LIBRARY NAMES nauty DOC "The nauty for the Python module")
    find_path(PURSUIT_NAUTY_INCLUDE_DIR nausparse.h PATH_SUFFIXES nauty)
    find_path(PURSUIT_NAUTY_CONFIG_DIR nauty.h PATH_SUFFIXES nauty)
    if(PURSUIT_NAUTY_LIBRARY AND PURSUIT_NAUTY_INCLUDE_DIR AND PURSUIT_NAUTY_CONFIG_DIR)
        set(is_module "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,MODULE_LIBRARY>")
        target_link_libraries(pursuit PRIVATE
                              $<IF:${is_module},${PURSUIT_NAUTY_MODULE_LIBRARY},${PURSUIT_NAUTY_LIBRARY}>)
        target_include_directories(pursuit SYSTEM PRIVATE ${PURSUIT_NAUTY_INCLUDE_DIR} ${PURSUIT_NAUTY_CONFIG_DIR})
        target_compile_definitions(pursuit PRIVATE PURSUIT_HAS_NAUTY)
    else()
        message(STATUS "nauty was not found, so pursuit will not use symmetry")
    endif()
endif()
