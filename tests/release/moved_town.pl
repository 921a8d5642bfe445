withdraw(part_of('Hanover', _)).
part_of('Hanover', 'New Hampshire').
