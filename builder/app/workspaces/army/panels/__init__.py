"""The army builder's panels."""
