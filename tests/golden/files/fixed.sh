# A program that always lays the same mines.
exec "$GAME" --seed 1
