"""A class on several machines: bundles, the class folder, and erasing from all of them."""
