target_sources(pursuit_io PRIVATE census_io.cpp line_batches.cpp)
