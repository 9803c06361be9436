target_sources(pursuit PRIVATE
    batches.cpp census.cpp compute.cpp moments.cpp pipeline.cpp question.cpp tally.cpp worker.cpp)
