#include <time.h>

#include "sim/pool.h"
#include "support/check.h"

enum { MAX_TASKS = 40 };

static void count_call(void *context, int index) { ((int *)context)[index]++; }

static void assert_each_runs_once(ew_task_hook hook, int count)
{
    int calls[MAX_TASKS] = {0};
    hook.run(hook.user, count_call, calls, count);
    for (int i = 0; i < MAX_TASKS; i++) {
        assert_int_equal(calls[i], i < count);
    }
}

TEST(every_task_has_run_once_when_the_batch_returns)
{
    const int thread_counts[] = {1, 2, 3, 64};
    for (int i = 0; i < COUNT_OF(thread_counts); i++) {
        pool *p = pool_create(thread_counts[i]);
        assert_non_null(p);
        for (int batch = 0; batch < 3000; batch++) {
            assert_each_runs_once(pool_hook(p), batch % (MAX_TASKS + 1));
        }
        pool_destroy(p);
    }
}

TEST(a_pool_that_has_been_idle_works_and_closes)
{
    const struct timespec nap = {.tv_nsec = 20000000};
    pool *p = pool_create(3);
    nanosleep(&nap, NULL);
    assert_each_runs_once(pool_hook(p), MAX_TASKS);
    nanosleep(&nap, NULL);
    pool_destroy(p);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_task_has_run_once_when_the_batch_returns),
        cmocka_unit_test(a_pool_that_has_been_idle_works_and_closes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
