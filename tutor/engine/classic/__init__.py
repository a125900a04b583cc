"""The classic engine: MFCCs and right-context biphone GMM-HMMs, as in Chen & Jang."""
