"""Read Python without running it: `sources`, then `modules`, `headers` and `bodies`.

A body is read by one object. Its classes build on each other in this order: `checker`, `containers`,
`operators`, `calls`, `expressions`, `hints`, `patterns`, `assignments`, `statements` and `loops`.
"""
