"""The neural engine: a small fine-tuned encoder and a rater above it, on onnxruntime."""
