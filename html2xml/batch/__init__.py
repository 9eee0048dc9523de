"""A folder of inputs to a folder of results, on this machine's cores or on a Dask cluster."""
