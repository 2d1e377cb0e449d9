### What the analysis board and duels between armies refuse.

analysis-game-in-play = Une partie classée ou de tournoi ne s'analyse qu'une fois terminée.
analysis-position-in-play = Une partie classée ou de tournoi de cette salle en est à cette position. Le moteur attend qu'elle ait avancé.
analysis-game-has-cards = L'échiquier d'analyse ne connaît pas les cartes. Revoyez cette partie sur sa propre page.
analysis-game-too-long = Une partie peut avoir au plus { $most } coups.
analysis-import-too-long = partie { $number } : elle a plus de { $most } coups, trop pour être affichée
analysis-move-before-parent = Le coup { $number } de la liste vient avant son parent.
analysis-variations-too-deep = Il peut y avoir au plus { $most } variantes imbriquées.
analysis-line-too-long = Une variante peut avoir au plus { $most } coups.
analysis-move-refused = Le coup { $number } de la liste est refusé : { $why }
analysis-search-out-of-range = Demandez de 1 à { $lines } variantes, et au plus { $ms } ms de réflexion.
analysis-review-out-of-range = Une requête évalue de 1 à { $most } coups, et pas plus que n'en a sa variante.
duel-games-odd = le nombre de parties doit être pair et d'au moins 2, pour que chaque armée ait les deux couleurs
