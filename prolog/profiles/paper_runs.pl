% The other runs that the two papers report. A two-way run never says contradiction.

voter(paper_tacte, tac_m).
voter(paper_tacte, bow_bm).

voter(paper_two_way_1, tac_m).
voter(paper_two_way_1, ts_m).
voter(paper_two_way_1, tri_bm).

voter(paper_two_way_2, tac_m).
voter(paper_two_way_2, ts_m).
voter(paper_two_way_2, bow_bm).

% The paper does not say how this run joins the two backups. Here the surer of them decides.
voter(paper_two_way_3, tac_m).
voter(paper_two_way_3, ts_m).
voter(paper_two_way_3, ne_m).
voter(paper_two_way_3, both_backups).

voter(paper_three_way_1, tac_m).
voter(paper_three_way_1, ts_m).
voter(paper_three_way_1, backups).

% The paper does not say which part of NE-M this run had. Here it is its entailments.
voter(paper_three_way_2, tac_m).
voter(paper_three_way_2, ts_m).
voter(paper_three_way_2, ne_m_partial).
voter(paper_three_way_2, backups).
