from concurrent.futures import ThreadPoolExecutor

from threadpoolctl import threadpool_limits

from lmbp_gui.core.blas import blas_libraries, one_blas_thread
from lmbp_gui.core.executor import Executor


def blas_threads():
    return {blas.num_threads for blas in blas_libraries().lib_controllers}


def test_any_thread_can_limit_blas_and_the_last_to_leave_restores_it():
    def limited():
        with one_blas_thread():
            with one_blas_thread():
                pass
            return blas_threads()

    blas_libraries()
    with threadpool_limits(2), ThreadPoolExecutor(1) as pool:
        before = blas_threads()
        assert limited() == pool.submit(limited).result() == {1}
        assert blas_threads() == before


def test_results_come_in_order_from_threads():
    assert list(Executor(threads=2).map(abs, range(0, -50, -1), seconds_each=1)) == list(range(50))
