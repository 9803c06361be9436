target_sources(pursuit PRIVATE
    automorphisms.cpp board.cpp colouring.cpp corners.cpp domination.cpp eccentricity.cpp elimination.cpp
    girth.cpp graph_invariants.cpp guarded_paths.cpp hitting_set.cpp independence.cpp lanes.cpp
    metric_dimension.cpp patterns.cpp planarity.cpp relation.cpp transitivity.cpp trap_count.cpp treewidth.cpp
    workspace.cpp)
# Highway compiles the first once for every instruction set, and nauty's macros must stay in the second.
set_source_files_properties(lanes.cpp automorphisms.cpp TARGET_DIRECTORY pursuit
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
