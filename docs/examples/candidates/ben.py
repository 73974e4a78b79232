def maxProfit(prices: list[int]) -> int:
    return max(prices) - min(prices)
