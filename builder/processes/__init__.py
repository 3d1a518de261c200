"""Worker processes, which do long work without holding up the program that started them."""
