embeds(brag, that, reports).                        % "bragged that she won"
embeds(contrive, infinitive, implies(pos, neg)).    % like "manage to"
adverb_mode(professedly, claimed).
withdraw(embeds(block, object, _)).
