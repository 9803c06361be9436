if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "PURSUIT_BUILD_FUZZERS needs libFuzzer; configure with -DCMAKE_CXX_COMPILER=clang++-19")
endif()
find_package(nlohmann_json CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(ZLIB REQUIRED)

# The parsers are compiled again, instrumented, and with a low limit on vertices.
file(GLOB_RECURSE parsers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/src/io/*.cpp)
add_library(fuzzed_parsers STATIC ${parsers})
set_target_properties(fuzzed_parsers PROPERTIES UNITY_BUILD ON)
target_compile_features(fuzzed_parsers PUBLIC cxx_std_20)
target_compile_definitions(fuzzed_parsers PUBLIC FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION _GLIBCXX_ASSERTIONS)
target_compile_options(fuzzed_parsers PUBLIC -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
target_link_options(fuzzed_parsers PUBLIC -fsanitize=fuzzer,address,undefined)
target_include_directories(fuzzed_parsers PUBLIC ${PROJECT_SOURCE_DIR}/lib/include ${PROJECT_SOURCE_DIR}/tests
                           PRIVATE ${PROJECT_SOURCE_DIR}/lib/src)
target_link_libraries(fuzzed_parsers PRIVATE pursuit::pursuit fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml
                                             PkgConfig::cgraph PkgConfig::icu PkgConfig::libarchive ZLIB::ZLIB)

add_executable(fuzz_read read.cpp)
target_link_libraries(fuzz_read PRIVATE fuzzed_parsers)
