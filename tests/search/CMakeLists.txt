pursuit_test(search LABEL library SOURCES scores.cpp searches.cpp shrinking.cpp)
# A program of its own, since it replaces the allocator.
pursuit_test(search_allocations LABEL library SOURCES allocations.cpp)
if(PURSUIT_BUILD_APPS)
    pursuit_test(search_apps LABEL apps SOURCES commands.cpp LIBRARIES app_harness)
endif()
