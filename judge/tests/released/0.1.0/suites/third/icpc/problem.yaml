problem_format_version: 2025-09
name: "third"
uuid: ab313705-ed4d-439a-91ba-3978059f9113
limits:
  time_limit: 10
