find_package(nlohmann_json CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cgraph REQUIRED IMPORTED_TARGET GLOBAL libcgraph)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET GLOBAL icu-uc)
pkg_check_modules(libarchive REQUIRED IMPORTED_TARGET GLOBAL libarchive)

target_sources(pursuit_io PRIVATE
    boards.cpp decode.cpp detect.cpp formats.cpp grid_map.cpp input.cpp nauty_reader.cpp nauty_writer.cpp
    reader.cpp text.cpp unpack.cpp vertex_names.cpp writer.cpp
    documents/dot.cpp documents/gml.cpp documents/graphml.cpp documents/json.cpp documents/json_adjacency.cpp
    documents/json_scan.cpp documents/json_writer.cpp
    numbered/binary_codes.cpp numbered/dimacs.cpp numbered/matrix_market.cpp numbered/metis.cpp numbered/pajek.cpp
    tables/adjacency_list.cpp tables/dialect.cpp tables/edge_columns.cpp tables/edge_labels.cpp
    tables/edge_layout.cpp tables/edge_list.cpp tables/matrix.cpp tables/matrix_layout.cpp tables/rows.cpp
    tables/sized_edge_list.cpp
)
target_link_libraries(pursuit_io PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> pugixml::pugixml
                                         PkgConfig::cgraph PkgConfig::icu PkgConfig::libarchive ZLIB::ZLIB)
