target_sources(pursuit PRIVATE
    budget.cpp dispatch.cpp memory_limit.cpp number.cpp pages.cpp spelling.cpp threads.cpp)
