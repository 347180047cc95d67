-- Ranking asks every second which posts are held or hidden.
ALTER TABLE post ADD KEY by_state (state, deleted, id);
