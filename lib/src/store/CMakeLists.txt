find_package(ZLIB REQUIRED)

target_sources(pursuit_io PRIVATE atomic_file.cpp proof_reader.cpp proof_writer.cpp
               records.cpp sealed_file.cpp stored_values.cpp table_file.cpp verify_file.cpp legacy/certificate.cpp)
target_link_libraries(pursuit_io PRIVATE ZLIB::ZLIB)

# The results of censuses.
find_package(nlohmann_json CONFIG REQUIRED)
target_sources(pursuit_io PRIVATE census_load.cpp census_merge.cpp census_save.cpp)
target_link_libraries(pursuit_io PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
