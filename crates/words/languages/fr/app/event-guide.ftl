### How a tournament works, in pictures.

event-guide-you = Vous, 1½
event-guide-boards-example = Un exemple des appariements d’une ronde
event-guide-scores-example = Un exemple des points d’une partie
event-guide-cut-example = Un exemple de seuils
event-guide-sign-up = Inscrivez-vous
event-guide-sign-up-text = Scannez l’affiche de la salle et donnez votre nom, ou laissez le bureau vous inscrire. Votre téléphone affiche alors votre page. Sans téléphone, vous ne perdez rien : tout est aussi projeté et imprimé.
event-guide-board = Trouvez votre échiquier
event-guide-board-text = Au système suisse, vous rencontrez à chaque ronde quelqu’un qui a à peu près votre score, et jamais deux fois la même personne. Soyez à l’heure : avec les règles du réfectoire, dix minutes de retard aux trois premières rondes vous excluent.
event-guide-play = Jouez, puis annoncez
event-guide-white-wins = Gain des Blancs
event-guide-black-wins = Gain des Noirs
event-guide-play-text = Sur un vrai échiquier, annoncez le résultat depuis votre téléphone ou sur la fiche. Une partie sur écran le transmet toute seule. Pour une réclamation ou un litige, appelez l’arbitre.
event-guide-cut = Passez les seuils
event-guide-after-round = Après la ronde
event-guide-needed = Points requis
event-guide-cut-text = Certains tournois ont des seuils, et votre page indique ce qu’il vous faut pour continuer. Celui qui a le plus de points gagne. Un départage sépare les ex æquo, et le classement en montre le calcul.
