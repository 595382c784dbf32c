"""The models and experiments of the paper that QuadConnect implements."""
