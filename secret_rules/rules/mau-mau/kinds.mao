# Each house rule adds its rank to these kinds, so that the others can speak of them.
kind action
kind drawing
kind skipping
kind reversing
kind followup
