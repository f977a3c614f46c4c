from typing import NamedTuple

from lyra_poker.value import Value
from lyra_shared.log.digest import Digest
from lyra_shared.log.store import Store, Table


class Order(Value):
    id: int
    prices: tuple[int, ...]


class Line(NamedTuple):
    price: int


class Shop(Store):
    def __init__(self):
        super().__init__()
        self.worked_out = 0
        self.orders = Table(self, "orders", Order, key=lambda order: order.id)
        Digest(self, "lines", Line).follow(self.orders, self.lines)

    def lines(self, order):
        self.worked_out += 1
        return map(Line, order.prices)

    def sums(self):
        return self.rows("SELECT key, sum(price) FROM lines GROUP BY key")


def test_rows_follow_every_change_to_their_table():
    shop = Shop().open()
    shop.orders.put(Order(id=1, prices=(5, 7)))
    shop.orders.put(Order(id=2, prices=(1,)))
    assert shop.sums() == [(1, 12), (2, 1)]
    shop.orders.put(Order(id=1, prices=(3,)))
    shop.orders.delete(2)
    assert shop.sums() == [(1, 3)]


def test_rows_are_worked_out_once_for_a_batch_and_kept_with_it(tmp_path):
    shop = Shop().open(tmp_path / "shop.db")
    for price in range(30):
        shop.orders.put(Order(id=1, prices=(price,)))
    shop.commit()
    shop.orders.put(Order(id=2, prices=(4,)))
    shop.close()
    assert shop.worked_out == 1
    assert Shop().open(tmp_path / "shop.db").sums() == [(1, 29)]
