target_sources(pursuit PRIVATE adjacency.cpp group.cpp moves.cpp search.cpp shrink.cpp walk.cpp)
