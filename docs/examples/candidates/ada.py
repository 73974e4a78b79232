def maxProfit(prices: list[int]) -> int:
    best, cheapest = 0, prices[0]
    for price in prices:
        best, cheapest = max(best, price - cheapest), min(cheapest, price)
    return best
