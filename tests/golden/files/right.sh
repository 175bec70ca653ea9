# A right program. Its seed comes from the grader, so that every run is the same.
printf 'Semente: '
read seed
exec "$GAME" --seed "$seed"
