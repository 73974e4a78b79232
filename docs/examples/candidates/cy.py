def maxProfit(prices: list[int]) -> int:
    day = prices.index(min(prices))
    return max(prices[day:]) - prices[day]
