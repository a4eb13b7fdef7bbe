from provenplay_proofs import ensures


@ensures(lambda result, stock, item, amount: result[item] == stock.get(item, 0) + amount)
@ensures(lambda result, stock, item: all(result[key] == stock[key] for key in stock if key != item))
def restock(stock: dict[str, int], item: str, amount: int) -> dict[str, int]:
    updated = dict(stock)
    updated[item] = updated.get(item, 0) + amount
    return updated


@ensures(lambda result, prices: all(name in result and result[name] == 2 * prices[name] for name in prices))
def doubled(prices: dict[str, int]) -> dict[str, int]:
    return {name: 2 * price for name, price in prices.items()}
