# A right program. Its seed comes from the grader, so that every run is the same.
printf 'Semente: '
read -r seed
exec "$GAME" --seed "$seed"
