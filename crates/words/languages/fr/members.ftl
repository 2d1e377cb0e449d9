### Accounts: names, passwords, and what the admins allow.

member-unknown = Aucun membre ne s'appelle « { $name } ».
member-name-taken = Le nom { $name } est déjà pris.
member-name-confusable = Le nom { $name } ressemble trop à celui du membre { $other }. Choisissez-en un autre.
member-name-character = Un nom ne peut pas contenir « { $character } ». Il peut avoir des lettres, des chiffres, des espaces et - _ . '
member-name-length = Un nom a de { $fewest } à { $most } caractères.
member-name-start = Un nom commence par une lettre ou un chiffre.
member-name-reserved = Le nom { $name } est réservé à la salle. Choisissez-en un autre.

# No member can be called any of these, in any language.
member-reserved-anonymous = Anonyme
member-reserved-guest = Invité
member-reserved-bot = Robot
member-reserved-arbiter = Arbitre
member-reserved-hall = Salle

# A guest whose name could pass for a member's.
member-namesake = { $name } (invité)
member-registration-closed = Les inscriptions sont fermées dans cette salle. Demandez un compte à un admin.
member-banned = Un admin a banni ce compte.
member-admins-only = Seul un admin de la salle peut faire cela.
member-host-only = Seul l'hôte peut faire cela à un admin, avec `chesshall member`.
member-sign-in = Connectez-vous pour faire cela.
member-sign-in-for-game = Connectez-vous pour lancer une partie.
member-sign-in-for-rated = Connectez-vous pour jouer une partie classée.
member-sign-in-for-challenge = Connectez-vous pour accepter un défi.
member-sign-in-for-event = Connectez-vous pour créer un tournoi.
member-admins-start-games = Dans cette salle, seul un admin peut lancer une partie.
member-admins-create-events = Dans cette salle, seul un admin peut créer un tournoi.
member-device-signed-out = Cet appareil a été déconnecté. Connectez-vous pour reprendre votre place.
member-password-wrong = Ce n'est pas le bon mot de passe.
member-password-too-short = Un mot de passe doit avoir au moins { $fewest } caractères.
member-password-too-long = Un mot de passe peut avoir au plus { $most } caractères.
member-password-too-easy = Ce mot de passe est trop facile à deviner. Quelques mots sans rapport entre eux en font un bon.
member-password-guesses = Trop de mots de passe erronés ont été essayés. Attendez { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}, ou demandez-en un nouveau à un admin.
member-belonging-too-large = Une clé fait au plus { $key } octets, et ce qu'elle contient { $value }.
member-too-many-armies = Un compte garde au plus { $most } armées.
member-too-many-decks = Un compte garde au plus { $most } paquets.
member-left = L'un des joueurs n'est plus membre de la salle.
