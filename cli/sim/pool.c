/* A step hands out work several times in a few hundred microseconds, which is less than waking a thread can take. So a
 * worker polls for a while before it sleeps. The caller waits for tasks and never for workers, so that one which the
 * system has not scheduled holds nobody up.
 */
#include "sim/pool.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

/* Each poll yields the core, and takes under a microsecond if nobody else wants it. */
enum { POLLS_BEFORE_SLEEP = 1000 };

struct pool {
    /* The batch. Only a thread that has claimed a task reads these, and the batch cannot end before that task does. */
    ew_task *task;
    void *context;
    int count;

    atomic_int unclaimed, unfinished;
    atomic_int sleepers;
    atomic_bool closing;
    pthread_mutex_t lock;
    pthread_cond_t wake;
    int most_awake; /* workers that have a core to run on */
    int worker_count;
    pthread_t workers[];
};

static void run_unclaimed(pool *p)
{
    int left = p->unclaimed;
    while (left > 0) {
        if (atomic_compare_exchange_weak(&p->unclaimed, &left, left - 1)) {
            p->task(p->context, p->count - left);
            p->unfinished--;
            left = p->unclaimed;
        }
    }
}

static bool is_wanted(const pool *p) { return p->unclaimed > 0 || p->closing; }

static void wait_until_wanted(pool *p)
{
    for (int poll = 0; poll < POLLS_BEFORE_SLEEP; poll++) {
        if (is_wanted(p)) {
            return;
        }
        sched_yield();
    }
    pthread_mutex_lock(&p->lock);
    p->sleepers++;
    while (!is_wanted(p)) {
        pthread_cond_wait(&p->wake, &p->lock);
    }
    p->sleepers--;
    pthread_mutex_unlock(&p->lock);
}

static void *work(void *argument)
{
    pool *p = argument;
    while (!p->closing) {
        run_unclaimed(p);
        wait_until_wanted(p);
    }
    return NULL;
}

static void wake_workers(pool *p, int wanted)
{
    int missing = wanted - (p->worker_count - p->sleepers);
    if (missing <= 0) {
        return;
    }
    pthread_mutex_lock(&p->lock);
    while (missing-- > 0) {
        pthread_cond_signal(&p->wake);
    }
    pthread_mutex_unlock(&p->lock);
}

static void run_batch(void *user, ew_task *task, void *context, int count)
{
    pool *p = user;
    p->task = task;
    p->context = context;
    p->count = count;
    p->unfinished = count;
    p->unclaimed = count;
    wake_workers(p, count - 1 < p->most_awake ? count - 1 : p->most_awake);
    run_unclaimed(p);
    while (p->unfinished > 0) {
        sched_yield();
    }
}

pool *pool_create(int threads)
{
    pool *p = calloc(1, sizeof *p + (size_t)threads * sizeof(pthread_t));
    if (!p) {
        return NULL;
    }
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    p->most_awake = (cores > 0 && cores < threads ? (int)cores : threads) - 1;
    pthread_mutex_init(&p->lock, NULL);
    pthread_cond_init(&p->wake, NULL);
    for (; p->worker_count < threads - 1; p->worker_count++) {
        if (pthread_create(&p->workers[p->worker_count], NULL, work, p) != 0) {
            pool_destroy(p);
            return NULL;
        }
    }
    return p;
}

void pool_destroy(pool *p)
{
    if (!p) {
        return;
    }
    pthread_mutex_lock(&p->lock);
    p->closing = true;
    pthread_cond_broadcast(&p->wake);
    pthread_mutex_unlock(&p->lock);
    for (int i = 0; i < p->worker_count; i++) {
        pthread_join(p->workers[i], NULL);
    }
    pthread_cond_destroy(&p->wake);
    pthread_mutex_destroy(&p->lock);
    free(p);
}

ew_task_hook pool_hook(pool *p) { return p ? (ew_task_hook){run_batch, p} : (ew_task_hook){0}; }
